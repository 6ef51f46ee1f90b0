<!-- The README's lines and nothing else, in the default package. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>example</groupId><artifactId>parent</artifactId><version>1</version></parent>
  <artifactId>plain</artifactId>
  <properties><run>-classpath %classpath Main</run></properties>

  <!-- README -->
</project>
