/* Making one row of a strip from the sheet. */

#include "software.h"

#define NFI_QUICK_MAX (1 << 16) /* the longest source or period that fixed point maps exactly */

/* A cursor's walk in fixed point, which takes one addition a pixel. Rounding up is exact, because
 * the error over a strip stays below one part of the cursor's unit. */
static void
nfi_map_quickly (int *out, const NfiCursor *cursor, int origin, int count)
{
  const double part = 4294967296.0 / (double) cursor->unit;
  const int64_t one = (int64_t) 1 << 32;
  const int64_t step = cursor->step.whole * one + (int64_t) ((double) cursor->step.rest * part) + 2;
  int64_t at = cursor->at.whole * one + (int64_t) ((double) cursor->at.rest * part) + 2;

  NFI_UNROLLED
  for (int i = 0; i < count; i++, at += step)
    out[i] = origin + (int) (at >> 32);
}

/* The source line under each of `pixels`, which are at most a strip. */
void
nfi_map_nearest (int *out, const NfiMapping *mapping, NfBand pixels)
{
  const int length = nfi_length (pixels), origin = mapping->origin;
  int done = (int) nfi_min (length, nfi_repeat (mapping));
  const bool is_one_sweep =
    mapping->tiles == 1 && pixels.from + mapping->shift + done <= mapping->period;
  NfiCursor cursor = nfi_cursor (mapping, pixels.from);

  if (is_one_sweep && mapping->period <= NFI_QUICK_MAX && mapping->size <= NFI_QUICK_MAX)
    nfi_map_quickly (out, &cursor, origin, done);
  else
    for (int i = 0; i < done; i++, nfi_cursor_advance (&cursor))
      out[i] = origin + nfi_cursor_pixel (&cursor);
  for (; done < length; done *= 2)
    memcpy (out + done, out, (size_t) nfi_min (done, length - done) * sizeof *out);
}

static void
nfi_map_linear (NfiSampler *sampler, int at, const NfiMapping *mapping, NfBand pixels)
{
  const NfiMapping own = *mapping; /* a copy, which the stores below cannot alias */
  NfiCursor cursor = nfi_cursor (mapping, pixels.from);

  for (int i = at; i < at + nfi_length (pixels); i++, nfi_cursor_advance (&cursor))
    {
      const NfiTap tap = nfi_cursor_tap (&cursor, &own);

      sampler->as.linear.columns[0][i] = tap.first;
      sampler->as.linear.columns[1][i] = tap.second;
      sampler->as.linear.filter.pairs.weights[i] = tap.weight;
    }
}

static void
nfi_map_strip (NfiSampler *sampler, const NfiLayout *layout, const NfTrack *row)
{
  for (int i = 0; i < layout->solution.x.count; i++)
    {
      const NfTrack *column = &layout->solution.x.tracks[i];
      const NfBand pixels = nfi_overlap (column->target, sampler->strip);
      const int at = pixels.from - sampler->strip.from;
      NfiMapping mapping;

      if (nfi_length (pixels) == 0)
        continue;
      nfi_mapping_init (&mapping, layout, column, nfi_piece (column, row), NFI_ACROSS);
      if (sampler->filtered)
        nfi_map_linear (sampler, at, &mapping, pixels);
      else
        nfi_map_nearest (sampler->as.columns + at, &mapping, pixels);
    }
}

/* Fills up the last block, and lets the kernels see the columns. */
static NfiColumns
nfi_finish_columns (NfiSampler *sampler, int *columns, int first_window)
{
  const int width = nfi_length (sampler->strip), blocks = (width + NFI_BLOCK - 1) / NFI_BLOCK;
  NfiColumns map = { columns, sampler->windows + first_window, blocks, false };

  for (int i = width; i % NFI_BLOCK != 0; i++)
    columns[i] = columns[width - 1];
  if (sampler->kernels.prepare != NULL)
    {
      memcpy (columns + blocks * NFI_BLOCK, columns + width - NFI_BLOCK, NFI_BLOCK * sizeof (int));
      sampler->kernels.prepare (&map, sampler->sheet->width);
    }
  return map;
}

static void
nfi_finish_filter (NfiSampler *sampler)
{
  NfiFilter *filter = &sampler->as.linear.filter;

  sampler->first = nfi_finish_columns (sampler, sampler->as.linear.columns[0], 0);
  sampler->second =
    nfi_finish_columns (sampler, sampler->as.linear.columns[1], sampler->first.blocks + 1);
  for (int i = nfi_length (sampler->strip); i % NFI_BLOCK != 0; i++)
    filter->pairs.weights[i] = 0;
  filter->pairs.premultiplied = sampler->premultiplied;
  filter->lines[0] = filter->lines[1] = -1;
}

/* Works out where the columns of `strip` come from, unless the last call already did. */
void
nfi_sampler_aim (
  NfiSampler *sampler, const NfiLayout *layout, const NfTrack *row, NfBand strip, bool filtered)
{
  const NfFill fill = nf_fill_x (layout->slice, (NfPiece) (nfi_third (row) * 3 + 1));

  if (strip.from == sampler->strip.from && strip.to == sampler->strip.to && fill == sampler->fill &&
      filtered == sampler->filtered)
    return;
  sampler->strip = strip;
  sampler->fill = fill;
  sampler->filtered = filtered;
  sampler->kernels = nfi_kernels (nfi_length (strip));
  nfi_map_strip (sampler, layout, row);
  if (filtered)
    nfi_finish_filter (sampler);
  else
    sampler->first = nfi_finish_columns (sampler, sampler->as.columns, 0);
}

/* A line of the sheet, filtered across. Rows that lie between the same two lines share the work. */
static const NfiBlock *
nfi_mixed_line (NfiSampler *sampler, int line)
{
  NfiFilter *filter = &sampler->as.linear.filter;
  const uint8_t *pixels = nfi_line (sampler->sheet, line);
  const int slot = line % 2;

  if (filter->lines[slot] != line)
    {
      filter->lines[slot] = line;
      sampler->kernels.gather (filter->pairs.first, pixels, &sampler->first);
      sampler->kernels.gather (filter->pairs.second, pixels, &sampler->second);
      sampler->kernels.mix_across (filter->mixed[slot], &filter->pairs, sampler->first.blocks);
    }
  return filter->mixed[slot];
}

void
nfi_sample_linear (NfiSampler *sampler, NfiTap line, uint32_t *out)
{
  const NfiBlock *above = nfi_mixed_line (sampler, line.first);
  const NfiBlock *below = nfi_mixed_line (sampler, line.second);

  sampler->kernels.mix_down (out, above, below, line.weight, sampler->premultiplied,
                             sampler->first.blocks);
}
