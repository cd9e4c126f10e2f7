/* Prints a digest of many drawings, to compare platforms that have no GLib to run the tests. */

#define NINEFOLD_IMPLEMENTATION
#include "ninefold.h"

#include <inttypes.h>
#include <stdio.h>

#define SHEET_SIDE 48
#define WIDTH 600 /* more than one strip of the linear filter */
#define HEIGHT 24
#define DRAWINGS 4000

static int
pick (int count)
{
  static uint32_t state = 1;

  state = state * 1664525U + 1013904223U;
  return (int) (state >> 8) % count;
}

/* Noise in runs that are opaque, clear or anything, since drawing treats each of those apart. */
static void
paint (uint8_t *bytes, size_t size)
{
  const int run = 1 << pick (14);
  int kind = pick (4);

  for (size_t i = 0; i < size; i++)
    {
      bytes[i] = (uint8_t) (kind == 0                 ? 0
                            : i % 4 != 3 || kind == 1 ? pick (256)
                            : kind == 2               ? 255
                                                      : 0);
      if (i % 4 == 3 && pick (run) == 0)
        kind = pick (4);
    }
}

/* One statement to a number, since compilers differ in the order of an initializer's calls. */
static NfStatus
draw_one (const NfBitmap *screen, const NfBitmap *sheet)
{
  NfSlice slice = { { 8, 4, 26, 28 }, { 7, 5, 6, 4 } };
  NfDrawOptions options = { 0, NF_OVER, { 250, 128, 30, 200 } };
  NfRect target = { -3, -2 };

  slice.rect.w += pick (15);
  slice.fill.x = (NfFill) pick (NF_MIRROR + 1);
  slice.fill.y = (NfFill) pick (NF_MIRROR + 1);
  slice.anchor.x = (NfAnchor) pick (NF_END + 1);
  slice.filter = (NfFilter) pick (NF_LINEAR_CENTER + 1);
  slice.undersize = (NfUndersize) pick (NF_SHRINK + 1);
  slice.hide = pick (8) == 0 ? NF_HIDE (NF_MIDDLE) : 0;
  options.scale = (float) pick (17) / 4;
  options.blend = (NfBlend) pick (NF_OVER_PREMULTIPLIED + 1);
  options.has_tint = pick (3) == 0;
  target.w = pick (2) ? pick (2 * WIDTH) : pick (80);
  target.h = pick (2 * HEIGHT);
  return nf_draw (screen, target, sheet, &slice, &options);
}

int
main (void)
{
  static uint8_t art[SHEET_SIDE * SHEET_SIDE * 4];
  static uint8_t pixels[WIDTH * HEIGHT * 4];
  const NfBitmap sheet = { art, SHEET_SIDE, SHEET_SIDE };
  const NfBitmap screen = { pixels, WIDTH, HEIGHT };
  uint32_t digest = 0;

  for (int drawing = 0; drawing < DRAWINGS; drawing++)
    {
      if (drawing % 8 == 0)
        {
          paint (art, sizeof art);
          paint (pixels, sizeof pixels);
        }
      if (draw_one (&screen, &sheet) != NF_OK)
        return 1;
      for (size_t i = 0; i < sizeof pixels; i++)
        digest = (digest ^ pixels[i]) * 16777619U;
    }
  printf ("%08" PRIx32, digest);
  return 0;
}
