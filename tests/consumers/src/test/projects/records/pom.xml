<!-- A jar of records, and a mapper. It reads no files. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>example</groupId><artifactId>parent</artifactId><version>1</version></parent>
  <artifactId>records</artifactId>
  <properties><run>-classpath %classpath shop.Main</run></properties>

  <!-- README, with tenon-runtime -->
</project>
