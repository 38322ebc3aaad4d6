package cumbre.common;

import com.novi.bcs.BcsDeserializer;
import com.novi.bcs.BcsSerializer;
import com.novi.serde.Bytes;
import com.novi.serde.DeserializationError;
import com.novi.serde.Deserializer;
import com.novi.serde.SerializationError;
import com.novi.serde.Serializer;
import java.nio.charset.StandardCharsets;

/** Messages as BCS. The generated code would read and write text in the JVM's default charset, which an owner can set. */
final class Codec {
    private Codec() {}

    interface Writing {
        void to(Serializer output) throws SerializationError;
    }

    interface Reading<T> {
        T from(Deserializer input) throws DeserializationError;
    }

    static byte[] write(Writing message) {
        var output = new BcsSerializer() {
            @Override
            public void serialize_str(String text) throws SerializationError {
                serialize_bytes(new Bytes(text.getBytes(StandardCharsets.UTF_8)));
            }
        };
        try {
            message.to(output);
        } catch (SerializationError impossible) {
            throw disagreement(impossible);
        }
        return output.get_bytes();
    }

    static <T> T read(byte[] bytes, Reading<T> message) {
        try {
            return message.from(new BcsDeserializer(bytes) {
                @Override
                public String deserialize_str() throws DeserializationError {
                    int length = (int) deserialize_len();
                    int start = input.position();
                    input.position(start + length);
                    return new String(bytes, start, length, StandardCharsets.UTF_8);
                }
            });
        } catch (DeserializationError impossible) {
            throw disagreement(impossible);
        }
    }

    private static IllegalStateException disagreement(Exception cause) {
        return new IllegalStateException("The library and the jar disagree about a message", cause);
    }
}
