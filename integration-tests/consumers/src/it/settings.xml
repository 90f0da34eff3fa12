<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes what it can from the outer build's local repository, but never a snapshot of ours that was installed there. -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">
  <profiles>
    <profile>
      <id>outer-build</id>
      <repositories>
        <repository>
          <id>outer-build</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>outer-build</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>outer-build</activeProfile>
  </activeProfiles>
</settings>
