<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenon</groupId>
    <artifactId>tenon-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tenon-sample-datomic</artifactId>
  <description>The revenue sample, into Datomic</description>

  <properties>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tenon</groupId>
      <artifactId>tenon-sample-app</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <!-- The peer has a version of its own, for its dev storage. -->
        <exclusion>
          <groupId>com.h2database</groupId>
          <artifactId>h2</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.tenon</groupId>
      <artifactId>tenon-datomic</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>revenue-datomic</id>
      <activation>
        <property>
          <name>demo</name>
          <value>revenue-datomic</value>
        </property>
      </activation>
      <properties>
        <input>${project.basedir}/../data/revenue</input>
        <uri>datomic:mem://revenue</uri>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${maven.multiModuleProjectDirectory}</workingDirectory>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.tenon.samples.datomic.DatomicSample</argument>
                    <argument>${input}</argument>
                    <argument>${uri}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
