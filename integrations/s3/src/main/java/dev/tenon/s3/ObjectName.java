package dev.tenon.s3;

import java.io.IOException;
import java.net.URI;

/** What a URI names: an object, or the prefix of a folder's objects. */
record ObjectName(String bucket, String key) {
  static ObjectName of(URI uri) throws IOException {
    // Not getHost(), which refuses the underscores that old buckets have.
    String bucket = uri.getRawAuthority();
    if (bucket == null) {
      throw new IOException("it names no bucket; write s3://bucket/key");
    } else if (bucket.contains("@") || bucket.contains(":")) {
      throw new IOException(
          "an S3 URI takes no login and no port; set AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and"
              + " AWS_ENDPOINT_URL, or use a profile");
    } else if (uri.getRawQuery() != null || uri.getRawFragment() != null) {
      throw new IOException("an S3 URI takes no query; in a key, write ? as %3F and # as %23");
    }
    return new ObjectName(bucket, uri.getPath().replaceFirst("^/", ""));
  }
}
