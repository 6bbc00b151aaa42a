package dev.hotcart.common;

import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** What an idempotent request made, and whether an earlier request with its key had made it already. */
public record Created<T>(T resource, boolean replayed) {

    public ResponseEntity<T> toResponse() {
        ResponseEntity.BodyBuilder response = ResponseEntity.status(HttpStatus.CREATED);
        return (replayed ? response.header("Idempotent-Replayed", "true") : response).body(resource);
    }
}
