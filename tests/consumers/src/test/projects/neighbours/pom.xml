<!-- Tenon beside three other processors. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>example</groupId><artifactId>parent</artifactId><version>1</version></parent>
  <artifactId>neighbours</artifactId>
  <properties>
    <run>-classpath %classpath club.Main</run>
    <lombok.version>1.18.48</lombok.version>
    <mapstruct.version>1.6.3</mapstruct.version>
  </properties>

  <!-- README, with tenon-runtime -->

  <profiles><profile>
    <id>beyond-the-readme</id>
    <activation><activeByDefault>true</activeByDefault></activation>
    <dependencies>
      <dependency>
        <groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>${lombok.version}</version>
        <scope>provided</scope>
      </dependency>
      <dependency>
        <groupId>org.mapstruct</groupId><artifactId>mapstruct</artifactId><version>${mapstruct.version}</version>
      </dependency>
      <dependency>
        <groupId>example</groupId><artifactId>late-writer</artifactId><version>1</version>
        <scope>provided</scope>
      </dependency>
    </dependencies>
    <build><plugins><plugin>
      <artifactId>maven-compiler-plugin</artifactId>
      <configuration>
        <!-- After Tenon's, which is the harder order: Tenon runs before Lombok has added anything. -->
        <annotationProcessorPaths combine.children="append">
          <path>
            <groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>${lombok.version}</version>
          </path>
          <path>
            <groupId>org.mapstruct</groupId><artifactId>mapstruct-processor</artifactId><version>${mapstruct.version}</version>
          </path>
          <path><groupId>example</groupId><artifactId>late-writer</artifactId><version>1</version></path>
        </annotationProcessorPaths>
      </configuration>
    </plugin></plugins></build>
  </profile></profiles>
</project>
