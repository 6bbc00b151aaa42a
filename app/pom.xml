<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotcart</groupId>
    <artifactId>hotcart</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>hotcart-app</artifactId>
  <description>The application: main class, web wiring, audit and demo data</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-order</artifactId>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-registry-prometheus</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-opentelemetry</artifactId>
      <exclusions>
        <!-- Metrics go to Prometheus. -->
        <exclusion>
          <groupId>io.micrometer</groupId>
          <artifactId>micrometer-registry-otlp</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.springdoc</groupId>
      <artifactId>springdoc-openapi-starter-webmvc-ui</artifactId>
    </dependency>
    <!-- Only for the axe.min.js in it: the WebJar of axe-core is years older. -->
    <dependency>
      <groupId>com.deque.html.axe-core</groupId>
      <artifactId>selenium</artifactId>
      <version>4.11.1</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-fake-stripe</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.modulith</groupId>
      <artifactId>spring-modulith-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>hotcart</finalName>
    <plugins>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
      </plugin>
      <!-- Runs the *IT tests, which need the packaged jar. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED</argLine>
          <systemPropertyVariables>
            <hotcart.root>${maven.multiModuleProjectDirectory}</hotcart.root>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <!-- The shop has each feature whose folder is there. -->
  <profiles>
    <profile>
      <id>analytics</id>
      <activation><file><exists>../features/analytics/pom.xml</exists></file></activation>
      <dependencies>
        <dependency><groupId>dev.hotcart</groupId><artifactId>hotcart-analytics</artifactId></dependency>
      </dependencies>
    </profile>
    <profile>
      <id>shopper</id>
      <activation><file><exists>../features/shopper/pom.xml</exists></file></activation>
      <dependencies>
        <dependency><groupId>dev.hotcart</groupId><artifactId>hotcart-shopper</artifactId></dependency>
      </dependencies>
    </profile>
    <profile>
      <id>drop</id>
      <activation><file><exists>../features/drop/pom.xml</exists></file></activation>
      <dependencies>
        <dependency><groupId>dev.hotcart</groupId><artifactId>hotcart-drop</artifactId></dependency>
      </dependencies>
    </profile>
    <profile>
      <id>notification</id>
      <activation><file><exists>../features/notification/pom.xml</exists></file></activation>
      <dependencies>
        <dependency><groupId>dev.hotcart</groupId><artifactId>hotcart-notification</artifactId></dependency>
      </dependencies>
    </profile>
    <profile>
      <id>stripe</id>
      <activation><file><exists>../features/stripe/pom.xml</exists></file></activation>
      <dependencies>
        <dependency><groupId>dev.hotcart</groupId><artifactId>hotcart-stripe</artifactId></dependency>
      </dependencies>
    </profile>
    <profile>
      <id>import-export</id>
      <activation><file><exists>../features/import-export/pom.xml</exists></file></activation>
      <dependencies>
        <dependency><groupId>dev.hotcart</groupId><artifactId>hotcart-import-export</artifactId></dependency>
      </dependencies>
    </profile>
    <profile>
      <id>console</id>
      <activation><file><exists>../features/console/pom.xml</exists></file></activation>
      <dependencies>
        <dependency><groupId>dev.hotcart</groupId><artifactId>hotcart-console</artifactId></dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
