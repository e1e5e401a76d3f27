// Decoding is mostly copying. The C library goes a byte at a time unless both
// ends are aligned, which a picture that scrolls sideways seldom is.
#include <stdint.h>
#include <string.h>

typedef uint32_t __attribute__((may_alias)) word;

enum { BLOCK_WORDS = 8, WORTH_ALIGNING = 8 };

static inline __attribute__((always_inline)) void copy_aligned(word *to, const word *from, size_t count) {
    for (size_t blocks = count / BLOCK_WORDS; blocks > 0; blocks--) {
        __asm__ volatile("ldmia %1!, {r4-r7}\n"
                         "stmia %0!, {r4-r7}\n"
                         "ldmia %1!, {r4-r7}\n"
                         "stmia %0!, {r4-r7}"
                         : "+l"(to), "+l"(from)
                         :
                         : "r4", "r5", "r6", "r7", "memory");
    }
    for (const word *end = to + count % BLOCK_WORDS; to != end;) {
        *to++ = *from++;
    }
}

// Joins each word from two aligned ones. `skew` is the source's place in its word.
static inline __attribute__((always_inline)) void copy_skewed(word *to, const word *from, size_t count, unsigned skew) {
    uint32_t low = *from++;
    const word *end = to + count;
    if (count & 1) {
        uint32_t high = *from++;
        *to++ = low >> 8 * skew | high << (32 - 8 * skew);
        low = high;
    }
    for (; to != end; to += 2, from += 2) {
        uint32_t high = from[0];
        to[0] = low >> 8 * skew | high << (32 - 8 * skew);
        low = from[1];
        to[1] = high >> 8 * skew | low << (32 - 8 * skew);
    }
}

void *memcpy(void *restrict destination, const void *restrict source, size_t count) {
    uint8_t *to = destination;
    const uint8_t *from = source;
    if (count >= WORTH_ALIGNING) {
        for (; (uintptr_t)to % sizeof(word) != 0; count--) {
            *to++ = *from++;
        }
        size_t words = count / sizeof(word);
        unsigned skew = (uintptr_t)from % sizeof(word);
        const word *aligned = (const word *)(from - skew);
        // A case each, so that the shifts are constants.
        switch (skew) {
        case 0:
            copy_aligned((word *)to, aligned, words);
            break;
        case 1:
            copy_skewed((word *)to, aligned, words, 1);
            break;
        case 2:
            copy_skewed((word *)to, aligned, words, 2);
            break;
        default:
            copy_skewed((word *)to, aligned, words, 3);
        }
        to += words * sizeof(word);
        from += words * sizeof(word);
        count %= sizeof(word);
    }
    while (count-- > 0) {
        to[count] = from[count];
    }
    return destination;
}
