package dev.tenon.s3;

import dev.tenon.io.connector.RemoteStore;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.utils.Md5Utils;

/**
 * An object on its way. Even a small one goes this way, as only a multipart upload can be sent in
 * full and still be withdrawn.
 */
final class MultipartUpload implements RemoteStore.Upload {
  /** S3's own limit. */
  private static final int MOST_PARTS = 10_000;

  /** Parts grow by this much after each thousand, so that only a large object needs much memory. */
  private static final int FIRST_PART_BYTES = 8 << 20;

  private static final int PARTS_OF_ONE_SIZE = 1_000;
  private static final String CONTENT_TYPE = "application/octet-stream";

  /** The key of metadata by which the object of this upload is known. */
  private static final String MARK = "tenon-upload";

  private final S3Client client;
  private final ObjectName object;
  private final String mark = UUID.randomUUID().toString();
  private final String id;
  private final List<CompletedPart> parts = new ArrayList<>();
  private byte[] held = {};
  private int heldBytes;
  private boolean hasFailed;

  MultipartUpload(S3Client client, ObjectName object) throws IOException {
    this.client = client;
    this.object = object;
    id =
        Requests.make(
                () ->
                    client.createMultipartUpload(
                        it ->
                            it.bucket(object.bucket())
                                .key(object.key())
                                .contentType(CONTENT_TYPE)
                                .metadata(Map.of(MARK, mark))))
            .uploadId();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      if (heldBytes == partBytes()) {
        sendPart();
      }
      int count = Math.min(length - done, partBytes() - heldBytes);
      if (heldBytes + count > held.length) {
        held = Arrays.copyOf(held, Math.min(partBytes(), 2 * (heldBytes + count)));
      }
      System.arraycopy(bytes, offset + done, held, heldBytes, count);
      heldBytes += count;
      done += count;
    }
  }

  private int partBytes() {
    return FIRST_PART_BYTES * (1 + parts.size() / PARTS_OF_ONE_SIZE);
  }

  private void sendPart() throws IOException {
    int number = parts.size() + 1;
    if (hasFailed) {
      // A stream that is closed after the failure would otherwise wait for the server again.
      throw new IOException("the upload has failed");
    } else if (number > MOST_PARTS) {
      throw new IOException("it needs more than the " + MOST_PARTS + " parts that S3 allows");
    }
    hasFailed = true;
    String digest = Md5Utils.md5AsBase64(new ByteArrayInputStream(held, 0, heldBytes));
    RequestBody body =
        RequestBody.fromContentProvider(
            () -> new ByteArrayInputStream(held, 0, heldBytes), heldBytes, CONTENT_TYPE);
    String tag =
        Requests.make(
                () ->
                    client.uploadPart(
                        it ->
                            it.bucket(object.bucket())
                                .key(object.key())
                                .uploadId(id)
                                .partNumber(number)
                                .contentMD5(digest),
                        body))
            .eTag();
    hasFailed = false;
    parts.add(CompletedPart.builder().partNumber(number).eTag(tag).build());
    heldBytes = 0;
  }

  @Override
  public void prepare() throws IOException {
    sendPart();
    // A folder may have thousands of uploads that wait for their commit.
    held = new byte[0];
  }

  @Override
  public void commit() throws IOException {
    try {
      Requests.make(
          () ->
              client.completeMultipartUpload(
                  it ->
                      it.bucket(object.bucket())
                          .key(object.key())
                          .uploadId(id)
                          .multipartUpload(upload -> upload.parts(parts))));
    } catch (IOException e) {
      if (!hasArrived(e)) {
        throw e;
      }
    }
  }

  /**
   * Only the answer may have been lost, and then the old object is gone and the run must say so.
   */
  private boolean hasArrived(IOException failure) {
    try {
      return mark.equals(
          Requests.make(() -> client.headObject(it -> it.bucket(object.bucket()).key(object.key())))
              .metadata()
              .get(MARK));
    } catch (IOException unknown) {
      failure.addSuppressed(unknown);
      return false;
    }
  }

  @Override
  public void abort() throws IOException {
    held = new byte[0];
    heldBytes = 0;
    Requests.makeIfThere(
        () ->
            client.abortMultipartUpload(
                it -> it.bucket(object.bucket()).key(object.key()).uploadId(id)));
  }
}
