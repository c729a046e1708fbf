/* The textbook recursion for six numbers: take a pair, apply each operator, recurse.
 *
 * Reads puzzles from standard input, as six numbers and a target. Prints how near it came to each,
 * and then its seconds of processor time. With an argument, it stops at the first exact hit.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static long long target, least;
static int stop_at_hit;

static int search(const long long *numbers, int count) {
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            long long high = numbers[i] > numbers[j] ? numbers[i] : numbers[j];
            long long low = numbers[i] + numbers[j] - high, rest[6], made[4];
            int left = 0, steps = 0;
            for (int k = 0; k < count; k++)
                if (k != i && k != j) rest[left++] = numbers[k];
            made[steps++] = high + low;
            made[steps++] = high * low;
            if (high != low) made[steps++] = high - low;
            if (high % low == 0) made[steps++] = high / low;
            for (int k = 0; k < steps; k++) {
                if (llabs(made[k] - target) < least) least = llabs(made[k] - target);
                if (stop_at_hit && !least) return 1;
                rest[left] = made[k];
                if (search(rest, left + 1)) return 1;
            }
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    long long n[6];
    clock_t start = clock();
    (void)argv;
    stop_at_hit = argc > 1;
    while (scanf("%lld %lld %lld %lld %lld %lld %lld", n, n + 1, n + 2, n + 3, n + 4, n + 5,
                 &target) == 7) {
        least = target;
        for (int i = 0; i < 6; i++)
            if (llabs(n[i] - target) < least) least = llabs(n[i] - target);
        search(n, 6);
        printf("%lld\n", least);
    }
    printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    return 0;
}
