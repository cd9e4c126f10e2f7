/* Prints a digest of many drawings, to compare platforms that have no GLib to run the tests. */

#define NINEFOLD_IMPLEMENTATION
#include "ninefold.h"

#include <inttypes.h>
#include <stdio.h>

#define SIDE 96
#define DRAWINGS 5000

static int
pick (int count)
{
  static uint32_t state = 1;

  state = state * 1664525U + 1013904223U;
  return (int) (state >> 8) % count;
}

/* One statement to a number, since compilers differ in the order of an initializer's calls. */
static NfStatus
draw_one (const NfBitmap *screen, const NfBitmap *sheet)
{
  NfSlice slice = { { 8, 4, 26, 28 }, { 7, 5, 6, 4 } };
  NfDrawOptions options = { 0, NF_OVER, { 250, 128, 30, 200 } };
  NfRect target = { -3, -2 };

  slice.fill.x = (NfFill) pick (NF_MIRROR + 1);
  slice.fill.y = (NfFill) pick (NF_MIRROR + 1);
  slice.anchor.x = (NfAnchor) pick (NF_END + 1);
  slice.filter = (NfFilter) pick (NF_LINEAR_CENTER + 1);
  slice.undersize = (NfUndersize) pick (NF_SHRINK + 1);
  options.scale = (float) pick (17) / 4;
  options.blend = (NfBlend) pick (NF_OVER_PREMULTIPLIED + 1);
  options.has_tint = pick (2);
  target.w = pick (2 * SIDE);
  target.h = pick (2 * SIDE);
  return nf_draw (screen, target, sheet, &slice, &options);
}

int
main (void)
{
  static uint8_t art[SIDE * SIDE * 4];
  static uint8_t pixels[sizeof art];
  const NfBitmap sheet = { art, SIDE, SIDE };
  const NfBitmap screen = { pixels, SIDE, SIDE };
  uint32_t digest = 0;

  for (size_t i = 0; i < sizeof art; i++)
    art[i] = (uint8_t) pick (256);
  for (int drawing = 0; drawing < DRAWINGS; drawing++)
    {
      if (draw_one (&screen, &sheet) != NF_OK)
        return 1;
      for (size_t i = 0; i < sizeof pixels; i++)
        digest = (digest ^ pixels[i]) * 16777619U;
    }
  printf ("%08" PRIx32, digest);
  return 0;
}
