<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenon</groupId>
    <artifactId>tenon-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenon-runtime</artifactId>
  <description>Rows, schemas and the local engine</description>

  <dependencies>
    <dependency>
      <groupId>dev.tenon</groupId>
      <artifactId>tenon-annotations</artifactId>
    </dependency>
  </dependencies>
</project>
