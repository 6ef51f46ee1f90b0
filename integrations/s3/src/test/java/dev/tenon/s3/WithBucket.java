package dev.tenon.s3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.URI;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.S3Object;

/**
 * Gives each test a bucket on the server of TENON_S3_URL, in which it must leave no upload open.
 */
abstract class WithBucket {
  final String bucket = "tenon-" + UUID.randomUUID();
  final WatchedHttp http = new WatchedHttp();
  URI endpoint;
  AwsBasicCredentials keys;

  /** The test's own, whose requests are not watched. */
  S3Client s3;

  @BeforeEach
  void makeBucket() {
    String given = System.getenv("TENON_S3_URL");
    assumeTrue(given != null, "TENON_S3_URL names no server");
    URI server = URI.create(given);
    String[] login = server.getUserInfo().split(":", 2);
    keys = AwsBasicCredentials.create(login[0], login[1]);
    endpoint = URI.create(given.replace(server.getRawUserInfo() + "@", ""));
    s3 = client(UrlConnectionHttpClient.create());
    s3.createBucket(it -> it.bucket(bucket));
    S3Store.register(bucket, client(http));
  }

  private S3Client client(SdkHttpClient transport) {
    return S3Client.builder()
        .endpointOverride(endpoint)
        .forcePathStyle(true)
        .region(Region.US_EAST_1)
        .credentialsProvider(StaticCredentialsProvider.create(keys))
        .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
        .httpClient(transport)
        .build();
  }

  @AfterEach
  void dropBucket() {
    if (s3 != null) {
      S3Store.unregister(bucket);
      assertThat(openUploads()).isZero();
      objects().forEach(key -> s3.deleteObject(it -> it.bucket(bucket).key(key)));
      s3.deleteBucket(it -> it.bucket(bucket));
    }
  }

  URI at(String key) {
    return URI.create("s3://" + bucket + "/" + key);
  }

  void put(String key, String text) {
    s3.putObject(it -> it.bucket(bucket).key(key), RequestBody.fromString(text));
  }

  String text(String key) {
    return s3.getObjectAsBytes(it -> it.bucket(bucket).key(key)).asUtf8String();
  }

  List<String> objects() {
    return s3.listObjectsV2Paginator(it -> it.bucket(bucket)).contents().stream()
        .map(S3Object::key)
        .toList();
  }

  int openUploads() {
    return s3.listMultipartUploads(it -> it.bucket(bucket)).uploads().size();
  }
}
