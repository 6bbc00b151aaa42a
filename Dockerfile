FROM maven:3.9-eclipse-temurin-25 AS sources
WORKDIR /src
# Maven hands a resource's mode on, and the checkout may have been made under umask 077.
COPY --chmod=755 . .

FROM sources AS build-app
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    mvn --batch-mode --no-transfer-progress --projects app --also-make package -Dmaven.test.skip
RUN java -Djarmode=tools -jar app/target/hotcart.jar extract --destination /unpacked

FROM sources AS build-loadtest
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    mvn --batch-mode --no-transfer-progress --projects infra/loadtest --also-make package -Dmaven.test.skip

FROM eclipse-temurin:25-jre-noble AS runtime
RUN useradd --uid 10001 --create-home hotcart
USER 10001
WORKDIR /home/hotcart

FROM runtime AS loadtest
COPY --from=build-loadtest /src/infra/loadtest/target/lib /opt/loadtest/lib
COPY --from=build-loadtest /src/infra/loadtest/target/classes /opt/loadtest/classes
ENTRYPOINT ["java", "-cp", "/opt/loadtest/classes:/opt/loadtest/lib/*", \
    "--add-opens=java.base/java.lang=ALL-UNNAMED", "--enable-native-access=ALL-UNNAMED", \
    "--sun-misc-unsafe-memory-access=allow", "dev.hotcart.loadtest.Main"]

FROM runtime AS app
COPY --from=build-app /unpacked /opt/hotcart
COPY --chmod=644 infra/jvm.options infra/jit/*.options /opt/
EXPOSE 8080
# The base image has neither curl nor wget.
HEALTHCHECK --interval=5s --timeout=5s --start-period=15m CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/${SERVER_PORT:-8080} && printf 'GET /actuator/health/readiness HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]
# exec makes Java the process that gets SIGTERM; the shell is there to split HOTCART_JAVA_OPTS.
ENTRYPOINT ["sh", "-fc", "exec java @/opt/jvm.options @/opt/${HOTCART_JIT:-full}.options $HOTCART_JAVA_OPTS -jar /opt/hotcart/hotcart.jar \"$@\"", "hotcart"]
