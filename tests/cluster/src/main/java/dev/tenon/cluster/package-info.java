/** What the script {@code .ci/spark-cluster} does on the S3 server. */
@NullMarked
package dev.tenon.cluster;

import org.jspecify.annotations.NullMarked;
