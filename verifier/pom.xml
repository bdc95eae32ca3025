<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.umpire</groupId>
    <artifactId>umpire-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>umpire-verifier</artifactId>
  <description>Claims and verdicts: the library.</description>

  <dependencies>
    <dependency>
      <groupId>dev.umpire</groupId>
      <artifactId>umpire-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.umpire</groupId>
      <artifactId>umpire-bruteforce</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.umpire</groupId>
      <artifactId>umpire-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.umpire</groupId>
      <artifactId>umpire-prover</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.umpire</groupId>
      <artifactId>umpire-prover</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../games/flagship</directory>
        <targetPath>dev/umpire/verifier/flagship</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>The library's users inherit Janino and JSpecify, and nothing else.</message>
                  <excludes>
                    <exclude>*:*:*:*:compile</exclude>
                    <exclude>*:*:*:*:runtime</exclude>
                  </excludes>
                  <includes>
                    <include>dev.umpire</include>
                    <include>org.codehaus.janino</include>
                    <include>org.jspecify</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
