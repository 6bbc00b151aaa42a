<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotcart</groupId>
    <artifactId>hotcart</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>hotcart-features</artifactId>
  <packaging>pom</packaging>
  <description>Builds each feature whose folder is there</description>

  <profiles>
    <profile>
      <id>analytics</id>
      <activation><file><exists>analytics/pom.xml</exists></file></activation>
      <modules><module>analytics</module></modules>
    </profile>
    <profile>
      <id>shopper</id>
      <activation><file><exists>shopper/pom.xml</exists></file></activation>
      <modules><module>shopper</module></modules>
    </profile>
    <profile>
      <id>drop</id>
      <activation><file><exists>drop/pom.xml</exists></file></activation>
      <modules><module>drop</module></modules>
    </profile>
    <profile>
      <id>notification</id>
      <activation><file><exists>notification/pom.xml</exists></file></activation>
      <modules><module>notification</module></modules>
    </profile>
    <profile>
      <id>stripe</id>
      <activation><file><exists>stripe/pom.xml</exists></file></activation>
      <modules><module>stripe</module></modules>
    </profile>
    <profile>
      <id>webhooks</id>
      <activation><file><exists>webhooks/pom.xml</exists></file></activation>
      <modules><module>webhooks</module></modules>
    </profile>
    <profile>
      <id>import-export</id>
      <activation><file><exists>import-export/pom.xml</exists></file></activation>
      <modules><module>import-export</module></modules>
    </profile>
    <profile>
      <id>after-sale</id>
      <activation><file><exists>after-sale/pom.xml</exists></file></activation>
      <modules><module>after-sale</module></modules>
    </profile>
    <profile>
      <id>media</id>
      <activation><file><exists>media/pom.xml</exists></file></activation>
      <modules><module>media</module></modules>
    </profile>
    <profile>
      <id>console</id>
      <activation><file><exists>console/pom.xml</exists></file></activation>
      <modules><module>console</module></modules>
    </profile>
  </profiles>
</project>
