<!-- Takes a library from the user's own repository if it is there, to save a download. -->
<settings>
  <profiles><profile>
    <id>libraries</id>
    <repositories><repository>
      <id>libraries</id>
      <url>LIBRARIES</url>
      <releases><checksumPolicy>ignore</checksumPolicy></releases>
    </repository></repositories>
    <pluginRepositories><pluginRepository>
      <id>libraries</id>
      <url>LIBRARIES</url>
      <releases><checksumPolicy>ignore</checksumPolicy></releases>
    </pluginRepository></pluginRepositories>
  </profile></profiles>
  <activeProfiles><activeProfile>libraries</activeProfile></activeProfiles>
</settings>
