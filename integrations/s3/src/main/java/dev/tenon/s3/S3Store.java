package dev.tenon.s3;

import static java.util.Objects.requireNonNull;

import dev.tenon.io.connector.RemoteStore;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CommonPrefix;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Object;

/**
 * Serves {@code s3:} and {@code s3a:} URIs to every file format on the local engine. It is enough
 * to have it on the class path: its client is configured as the AWS SDK's usually is. {@link
 * #register} gives a bucket a client of your own.
 */
public final class S3Store implements RemoteStore {
  private static final Map<String, S3Client> REGISTERED = new ConcurrentHashMap<>();

  /** For {@link java.util.ServiceLoader}. */
  public S3Store() {}

  /**
   * From now on, this JVM reaches a bucket through this client, with its time-outs and retries.
   * Tenon never closes it.
   */
  public static void register(String bucket, S3Client client) {
    REGISTERED.put(requireNonNull(bucket, "bucket"), requireNonNull(client, "client"));
  }

  /** Goes back to the default client for a bucket. */
  public static void unregister(String bucket) {
    REGISTERED.remove(requireNonNull(bucket, "bucket"));
  }

  private static S3Client clientOf(ObjectName object) throws IOException {
    S3Client own = REGISTERED.get(object.bucket());
    return own == null ? DefaultClient.get() : own;
  }

  @Override
  public boolean serves(String scheme) {
    return scheme.equals("s3") || scheme.equals("s3a");
  }

  @Override
  public Optional<Entry> find(URI file) throws IOException {
    ObjectName object = ObjectName.of(file);
    S3Client client = clientOf(object);
    try {
      HeadObjectResponse head =
          Requests.make(
              () -> client.headObject(it -> it.bucket(object.bucket()).key(object.key())));
      String name = object.key().substring(object.key().lastIndexOf('/') + 1);
      return Optional.of(new Entry(name, false, head.contentLength(), versionOf(head.eTag())));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  /** Servers differ in whether a listing has the quotes. */
  private static String versionOf(@Nullable String tag) {
    return Objects.requireNonNullElse(tag, "").replace("\"", "");
  }

  @Override
  public List<Entry> list(URI folder) throws IOException {
    ObjectName prefix = ObjectName.of(folder);
    int start = prefix.key().length();
    List<Entry> entries = new ArrayList<>();
    for (String token = null; ; ) {
      ListObjectsV2Response page = page(prefix, token);
      for (S3Object object : page.contents()) {
        // Consoles and Hadoop mark a folder with an empty object of its name.
        if (!object.key().endsWith("/")) {
          entries.add(
              new Entry(
                  object.key().substring(start), false, object.size(), versionOf(object.eTag())));
        }
      }
      for (CommonPrefix inner : page.commonPrefixes()) {
        String path = inner.prefix();
        entries.add(new Entry(path.substring(start, path.length() - 1), true, 0, ""));
      }
      if (!Boolean.TRUE.equals(page.isTruncated())) {
        return entries;
      }
      // The SDK's own pager would stop here without a word, or go round for ever.
      String next = page.nextContinuationToken();
      if (next == null || next.isEmpty() || next.equals(token)) {
        throw new IOException("the server cut the listing short, and gave no way to go on");
      }
      token = next;
    }
  }

  private static ListObjectsV2Response page(ObjectName prefix, @Nullable String token)
      throws IOException {
    S3Client client = clientOf(prefix);
    return Requests.make(
        () ->
            client.listObjectsV2(
                it ->
                    it.bucket(prefix.bucket())
                        .prefix(prefix.key())
                        .delimiter("/")
                        .continuationToken(token)));
  }

  @Override
  public InputStream read(URI file, String version, long from, long to) throws IOException {
    ObjectName object = ObjectName.of(file);
    S3Client client = clientOf(object);
    ResponseInputStream<GetObjectResponse> body =
        Requests.make(
            () ->
                client.getObject(
                    it ->
                        it.bucket(object.bucket())
                            .key(object.key())
                            .ifMatch(version.isEmpty() ? null : "\"" + version + "\"")
                            .range("bytes=" + from + "-" + (to - 1))));
    // Not every server heeds the condition, or the range.
    String range = Objects.requireNonNullElse(body.response().contentRange(), "bytes 0-");
    if (!versionOf(body.response().eTag()).equals(version)) {
      body.abort();
      throw new NoSuchFileException(null, null, "the object has changed");
    } else if (!range.startsWith("bytes " + from + "-")) {
      body.abort();
      throw new IOException("the server sent other bytes than were asked for");
    }
    return body;
  }

  @Override
  public Upload upload(URI file) throws IOException {
    ObjectName object = ObjectName.of(file);
    return new MultipartUpload(clientOf(object), object);
  }

  @Override
  public void delete(URI file) throws IOException {
    ObjectName object = ObjectName.of(file);
    S3Client client = clientOf(object);
    Requests.makeIfThere(
        () -> client.deleteObject(it -> it.bucket(object.bucket()).key(object.key())));
  }
}
