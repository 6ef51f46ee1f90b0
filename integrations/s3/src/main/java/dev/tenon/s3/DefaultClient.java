package dev.tenon.s3;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.AwsProfileRegionProvider;
import software.amazon.awssdk.regions.providers.AwsRegionProviderChain;
import software.amazon.awssdk.regions.providers.SystemSettingsRegionProvider;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** The client that the environment, the system properties and the profiles describe. */
final class DefaultClient {
  private static final String TIMEOUT_PROPERTY = "tenon.remote.timeoutMillis";
  private static final String PATH_STYLE_PROPERTY = "tenon.s3.pathStyle";
  private static final int DEFAULT_TIMEOUT_MILLIS = 20_000;

  /** No socket times out while it sends, so a whole request has a limit of so many time-outs. */
  private static final int TIME_OUTS_IN_A_REQUEST = 15;

  private static Map<String, String> madeWith = Map.of();
  private static @Nullable S3Client client;

  private DefaultClient() {}

  /** It is made anew when a property has changed. The old one may be in use, and stays open. */
  static synchronized S3Client get() throws IOException {
    Map<String, String> now = settings();
    if (client == null || !now.equals(madeWith)) {
      Duration timeout = timeout();
      client = Requests.make(() -> make(timeout));
      madeWith = now;
    }
    return client;
  }

  private static Map<String, String> settings() {
    Properties all = System.getProperties();
    Map<String, String> own = new HashMap<>();
    for (String name : all.stringPropertyNames()) {
      if (name.startsWith("aws.") || name.startsWith("tenon.")) {
        own.put(name, all.getProperty(name));
      }
    }
    return own;
  }

  private static Duration timeout() throws IOException {
    String millis = System.getProperty(TIMEOUT_PROPERTY, String.valueOf(DEFAULT_TIMEOUT_MILLIS));
    if (!millis.matches("[1-9]\\d{0,8}")) {
      throw new IOException(
          TIMEOUT_PROPERTY + " is \"" + millis + "\", and not a number from 1 to 999999999");
    }
    return Duration.ofMillis(Long.parseLong(millis));
  }

  private static S3Client make(Duration timeout) {
    boolean hasOwnEndpoint = hasOwnEndpoint(timeout);
    String pathStyle = System.getProperty(PATH_STYLE_PROPERTY, String.valueOf(hasOwnEndpoint));
    S3ClientBuilder builder = builder(timeout).forcePathStyle(Boolean.parseBoolean(pathStyle));
    if (!hasOwnEndpoint) {
      return builder.crossRegionAccessEnabled(true).build();
    }
    // Other servers seldom have regions, and the SDK would go on to ask EC2 for one.
    AwsRegionProviderChain regions =
        new AwsRegionProviderChain(
            new SystemSettingsRegionProvider(),
            new AwsProfileRegionProvider(),
            () -> Region.US_EAST_1);
    return builder
        .region(regions.getRegion())
        // SeaweedFS, for one, misreads checksums that follow the body. Each part has an MD5.
        .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
        .serviceConfiguration(it -> it.chunkedEncodingEnabled(false))
        .build();
  }

  /** The SDK looks in six places for one, and tells the outcome only through a client. */
  private static boolean hasOwnEndpoint(Duration timeout) {
    try (S3Client unused = builder(timeout).region(Region.US_EAST_1).build()) {
      return unused.serviceClientConfiguration().endpointOverride().isPresent();
    }
  }

  private static S3ClientBuilder builder(Duration timeout) {
    return S3Client.builder()
        .credentialsProvider(DefaultCredentialsProvider.builder().build())
        .httpClientBuilder(
            UrlConnectionHttpClient.builder().connectionTimeout(timeout).socketTimeout(timeout))
        .overrideConfiguration(
            it -> it.apiCallAttemptTimeout(timeout.multipliedBy(TIME_OUTS_IN_A_REQUEST)));
  }
}
