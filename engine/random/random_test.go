package random_test

import (
	"testing"

	"scanline/engine/random"
)

func TestBetweenIsEvenAndIncludesBothEnds(t *testing.T) {
	const each = 10_000
	source, counts := random.New(1), map[int]int{}
	for range 7 * each {
		counts[source.Between(-3, 3)]++
	}
	for n := -3; n <= 3; n++ {
		if counts[n] < each*95/100 || counts[n] > each*105/100 || len(counts) != 7 {
			t.Fatalf("the counts are %v", counts)
		}
	}
}

func TestNeighbouringSeedsPartAtOnce(t *testing.T) {
	seen := map[uint32]bool{}
	for seed := range uint64(1000) {
		source := random.New(seed)
		seen[source.Uint32()] = true
	}
	if len(seen) != 1000 {
		t.Errorf("1000 seeds begin in %d ways", len(seen))
	}
}
