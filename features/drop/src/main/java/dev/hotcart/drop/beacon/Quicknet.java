package dev.hotcart.drop.beacon;

import dev.hotcart.common.Sha256;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.bouncycastle.crypto.bls.BLS12_381G1;
import org.bouncycastle.crypto.bls.BLS12_381G2;
import org.bouncycastle.crypto.bls.BLS12_381G2Point;
import org.bouncycastle.crypto.bls.BLS12_381Pairing;
import org.bouncycastle.crypto.bls.BLS12_381Serialization;
import org.bouncycastle.crypto.bls.BLS12_381SubgroupCheck;
import org.bouncycastle.crypto.bls.Fp12Element;
import org.bouncycastle.crypto.hash2curve.HashToCurveProfile;
import org.bouncycastle.crypto.hash2curve.HashToEllipticCurve;
import org.bouncycastle.math.ec.ECPoint;

/** drand's quicknet: a group of organisations that signs a new round's number every three seconds. No few of them can do so early. */
final class Quicknet {
    static final String CHAIN = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";

    private static final String PUBLIC_KEY = "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
            + "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
            + "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";
    private static final String DOMAIN_TAG = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
    private static final Instant FIRST_ROUND = Instant.ofEpochSecond(1_692_803_367);
    private static final Duration PERIOD = Duration.ofSeconds(3);

    private Quicknet() {}

    static Instant timeOf(long round) {
        return FIRST_ROUND.plus(PERIOD.multipliedBy(round - 1));
    }

    static long firstRoundAfter(Instant time) {
        return Duration.between(FIRST_ROUND, time).dividedBy(PERIOD) + 2;
    }

    /** Empty unless this is the chain's signature of that very round. */
    static Optional<String> randomnessOf(long round, String signatureHex) {
        try {
            byte[] signature = HexFormat.of().parseHex(signatureHex);
            return isSigned(round, signature)
                    ? Optional.of(HexFormat.of().formatHex(Sha256.of(signature)))
                    : Optional.empty();
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    /** A BLS signature holds if e(signature, generator) = e(message, key). */
    private static boolean isSigned(long round, byte[] compressed) {
        ECPoint signature = BLS12_381Serialization.decompressG1(compressed, BLS12_381G1.createCurve());
        // A second spelling of the same point would give a second randomness.
        if (signature.isInfinity()
                || !BLS12_381SubgroupCheck.isInG1Subgroup(signature)
                || !Arrays.equals(compressed, BLS12_381Serialization.compressG1(signature))) {
            return false;
        }
        ECPoint message = HashToEllipticCurve.getInstance(
                        HashToCurveProfile.BLS12_381_G1_XMD_SHA_256_SSWU_RO, DOMAIN_TAG)
                .hashToCurve(
                        Sha256.of(ByteBuffer.allocate(Long.BYTES).putLong(round).array()));
        BLS12_381G2Point key =
                BLS12_381Serialization.decompressG2(HexFormat.of().parseHex(PUBLIC_KEY));
        return BLS12_381Pairing.multiPair(
                        new ECPoint[] {signature.negate(), message},
                        new BLS12_381G2Point[] {BLS12_381G2.getGenerator(), key})
                .equals(Fp12Element.ONE);
    }
}
