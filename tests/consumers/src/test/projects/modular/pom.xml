<!-- A JPMS module, whose records come from another module's jar. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>example</groupId><artifactId>parent</artifactId><version>1</version></parent>
  <artifactId>modular</artifactId>
  <properties>
    <run>--module-path %classpath --add-modules ALL-MODULE-PATH --module till/till.Main</run>
  </properties>

  <!-- README -->
  <!-- BOM -->

  <profiles><profile>
    <id>beyond-the-readme</id>
    <activation><activeByDefault>true</activeByDefault></activation>
    <dependencies>
      <!-- Its version is the BOM's. -->
      <dependency><groupId>dev.tenon</groupId><artifactId>tenon-runtime</artifactId></dependency>
      <dependency><groupId>example</groupId><artifactId>records</artifactId><version>1</version></dependency>
    </dependencies>
  </profile></profiles>
</project>
