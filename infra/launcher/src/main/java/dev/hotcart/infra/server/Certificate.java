package dev.hotcart.infra.server;

import dev.hotcart.infra.InfraException;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;

/**
 * A self-signed certificate for 127.0.0.1.
 *
 * @param pem holds the key and the certificate, for a server
 * @param trustStore holds the certificate, for a JVM that is to believe it
 */
public record Certificate(Path pem, Path trustStore) {

    public static final String STORE_PASSWORD = "changeit";
    private static final String ALIAS = "server";

    static Certificate createIn(Path directory) {
        var made = new Certificate(directory.resolve("server.pem"), directory.resolve("truststore.p12"));
        Path keyStore = directory.resolve("server.p12");
        keytool("-genkeypair", keyStore)
                .with("-keyalg", "RSA", "-dname", "CN=127.0.0.1", "-ext", "san=ip:127.0.0.1")
                .run();
        try {
            KeyStore keys = KeyStore.getInstance(keyStore.toFile(), STORE_PASSWORD.toCharArray());
            String key = toPem(
                    "PRIVATE KEY",
                    keys.getKey(ALIAS, STORE_PASSWORD.toCharArray()).getEncoded());
            Path certificate = directory.resolve("certificate.pem");
            Disk.write(
                    certificate, toPem("CERTIFICATE", keys.getCertificate(ALIAS).getEncoded()));
            Disk.write(made.pem, key + Disk.read(certificate).orElseThrow());
            keytool("-importcert", made.trustStore)
                    .with("-noprompt", "-file", certificate)
                    .run();
            return made;
        } catch (IOException | GeneralSecurityException e) {
            throw new InfraException("Cannot read " + keyStore, e);
        }
    }

    private static Command keytool(String action, Path store) {
        return Command.of(Path.of(System.getProperty("java.home"), "bin", "keytool"), action)
                .with("-alias", ALIAS, "-keystore", store, "-storepass", STORE_PASSWORD);
    }

    private static String toPem(String label, byte[] content) {
        String lines = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n".formatted(label, lines);
    }
}
