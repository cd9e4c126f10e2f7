/* Making one row of a strip from the sheet. */

#include "raster.h"

static void
nfi_map_nearest (int *columns, const NfiMapping *mapping, NfBand pixels)
{
  const int length = nfi_length (pixels), origin = mapping->origin;
  int done = (int) nfi_min (length, nfi_repeat (mapping));
  NfiCursor cursor = nfi_cursor (mapping, pixels.from);

  for (int i = 0; i < done; i++, nfi_cursor_advance (&cursor))
    columns[i] = origin + nfi_cursor_pixel (&cursor);
  for (; done < length; done *= 2)
    memcpy (columns + done, columns, (size_t) nfi_min (done, length - done) * sizeof *columns);
}

static void
nfi_map_linear (NfiFilter *filter, int at, const NfiMapping *mapping, NfBand pixels)
{
  NfiCursor cursor = nfi_cursor (mapping, pixels.from);

  for (int i = at; i < at + nfi_length (pixels); i++, nfi_cursor_advance (&cursor))
    {
      const NfiTap tap = nfi_cursor_tap (&cursor, mapping);

      filter->first[i] = tap.first;
      filter->second[i] = tap.second;
      filter->pairs.weights[i] = tap.weight;
    }
}

static void
nfi_filter_reset (NfiFilter *filter, int width, bool premultiplied)
{
  filter->lines[0] = filter->lines[1] = -1;
  filter->pairs.premultiplied = premultiplied;

  /* The filter works on whole blocks. */
  for (int i = width; i % NFI_BLOCK != 0; i++)
    {
      filter->pairs.first[i] = filter->pairs.second[i] = 0;
      filter->pairs.weights[i] = 0;
    }
}

/* Works out where the columns of `strip` come from, unless the last call already did. */
void
nfi_sampler_aim (
  NfiSampler *sampler, const NfiLayout *layout, const NfTrack *row, NfBand strip, bool filtered)
{
  const NfPiece middle = (NfPiece) (nfi_third (row) * 3 + 1);
  const NfFill fill = nf_fill_x (layout->slice, middle);

  if (strip.from == sampler->strip.from && strip.to == sampler->strip.to && fill == sampler->fill &&
      filtered == sampler->filtered)
    return;
  sampler->strip = strip;
  sampler->fill = fill;
  sampler->filtered = filtered;
  sampler->kernels = nfi_kernels (nfi_length (strip));
  if (filtered)
    nfi_filter_reset (&sampler->as.filter, nfi_length (strip), sampler->premultiplied);

  for (int i = 0; i < layout->solution.x.count; i++)
    {
      const NfTrack *column = &layout->solution.x.tracks[i];
      const NfBand pixels = nfi_overlap (column->target, strip);

      if (nfi_length (pixels) == 0)
        continue;

      const NfiMapping mapping = nfi_mapping_x (layout, column, nfi_piece (column, row));

      if (filtered)
        nfi_map_linear (&sampler->as.filter, pixels.from - strip.from, &mapping, pixels);
      else
        nfi_map_nearest (sampler->as.columns + (pixels.from - strip.from), &mapping, pixels);
    }
}

static void
nfi_gather_line (const NfiSampler *sampler, int line, const int *columns, void *out)
{
  sampler->kernels.gather ((uint8_t *) out, nfi_line (sampler->sheet, line), sampler->sheet->width,
                           columns, nfi_length (sampler->strip));
}

/* A line of the sheet, filtered across. Rows that lie between the same two lines share the work. */
static const NfiBlock *
nfi_mixed_line (NfiSampler *sampler, int line, int blocks)
{
  NfiFilter *filter = &sampler->as.filter;
  const int slot = line % 2;

  if (filter->lines[slot] != line)
    {
      filter->lines[slot] = line;
      nfi_gather_line (sampler, line, filter->first, filter->pairs.first);
      nfi_gather_line (sampler, line, filter->second, filter->pairs.second);
      sampler->kernels.mix_across (filter->mixed[slot], &filter->pairs, blocks);
    }
  return filter->mixed[slot];
}

/* A filtered row is written in whole blocks, so `out` must have room past its end. */
void
nfi_sample (NfiSampler *sampler, NfiTap line, uint8_t *out)
{
  if (!sampler->filtered)
    {
      nfi_gather_line (sampler, line.first, sampler->as.columns, out);
      return;
    }

  const int blocks = (nfi_length (sampler->strip) + NFI_BLOCK - 1) / NFI_BLOCK;
  const NfiBlock *above = nfi_mixed_line (sampler, line.first, blocks);
  const NfiBlock *below = nfi_mixed_line (sampler, line.second, blocks);

  sampler->kernels.mix_down (out, above, below, line.weight, sampler->premultiplied, blocks);
}
