package dev.tenon.s3;

import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.security.cert.CertificateException;
import java.util.function.Supplier;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.ApiCallAttemptTimeoutException;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;

/**
 * Makes requests, and words their failures. The SDK's exceptions are neither quoted nor kept as
 * causes, as they may hold the access key, a session token or the text that was signed.
 */
final class Requests {
  private Requests() {}

  static <R> R make(Supplier<R> request) throws IOException {
    try {
      return request.get();
    } catch (AwsServiceException refusal) {
      throw worded(refusal);
    } catch (RuntimeException failure) {
      throw new IOException(reasonOf(failure));
    }
  }

  /** For a request to remove something, which may have gone already. */
  static void makeIfThere(Supplier<?> request) throws IOException {
    try {
      make(request);
    } catch (NoSuchFileException gone) {
      // That is all that was wanted.
    }
  }

  private static IOException worded(AwsServiceException refusal) {
    String code = refusal.awsErrorDetails() == null ? null : refusal.awsErrorDetails().errorCode();
    String answer =
        "the server answered "
            + refusal.statusCode()
            + (code != null && code.matches("[A-Za-z.]{1,64}") ? " " + code : "");
    if ("NoSuchBucket".equals(code)) {
      return new IOException("there is no such bucket");
    }
    return switch (refusal.statusCode()) {
      case 301 -> new IOException(answer + ", so the bucket is in another region");
      case 401, 403 ->
          new AccessDeniedException(
              null, null, answer + ", so the credentials are wrong or do not allow this");
      case 404, 412, 416 -> new NoSuchFileException(null, null, answer);
      default -> new IOException(answer);
    };
  }

  private static String reasonOf(RuntimeException failure) {
    Throwable last = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String message = String.valueOf(cause.getMessage());
      if (cause instanceof SocketTimeoutException
          || cause instanceof ApiCallAttemptTimeoutException
          || cause instanceof ApiCallTimeoutException) {
        return "timed out, as the server was silent or slow for too long";
      } else if (cause instanceof AbortedException) {
        return "the run was interrupted";
      } else if (cause instanceof ConnectException) {
        return "cannot connect to the server";
      } else if (cause instanceof UnknownHostException) {
        return "the server's name is not known";
      } else if (cause instanceof CertificateException) {
        return "the server's certificate is not trusted: " + message;
      } else if (message.startsWith("Unable to load credentials")) {
        return "no AWS credentials could be loaded; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY,"
            + " or AWS_PROFILE. An SSO profile needs the SDK's modules sso and ssooidc";
      } else if (message.startsWith("Unable to load region")) {
        return "no AWS region is set; set AWS_REGION";
      }
      last = cause;
    }
    return (last instanceof IOException ? "the connection broke" : "the AWS SDK failed")
        + (" with a " + last.getClass().getName())
        + "; its logger software.amazon.awssdk has the details";
  }
}
