/* Reads fields, little-endian by default. Past the end they are zero and `overran` is set, so that
 * a run of fields needs only one check. */

#pragma once

#include <glib.h>

typedef struct
{
  const guint8 *file;
  gsize at, end; /* offsets in the file */
  gboolean overran;
} NfCursor;

static inline NfCursor
nf_cursor_over (GBytes *bytes)
{
  return (NfCursor){ g_bytes_get_data (bytes, NULL), 0, g_bytes_get_size (bytes) };
}

static inline gsize
nf_cursor_left (const NfCursor *self)
{
  return self->end - self->at;
}

/* A cursor over the next `length` bytes, which this one moves past. */
static inline NfCursor
nf_cursor_take (NfCursor *self, gsize length)
{
  const gsize start = self->at;

  self->overran |= length > nf_cursor_left (self);
  self->at = self->overran ? self->end : start + length;
  return (NfCursor){ self->file, self->overran ? self->end : start, self->at, self->overran };
}

static inline guint32
nf_cursor_unsigned (NfCursor *self, gsize size)
{
  const NfCursor field = nf_cursor_take (self, size);
  guint32 value = 0;

  for (gsize i = field.end; i > field.at; i--)
    value = value << 8 | field.file[i - 1];
  return value;
}

/* `size` is from 1 to 4. */
static inline guint32
nf_cursor_big_endian (NfCursor *self, gsize size)
{
  const guint32 reversed = nf_cursor_unsigned (self, size);

  return GUINT32_SWAP_LE_BE (reversed) >> (32 - 8 * size);
}

static inline guint8
nf_cursor_u8 (NfCursor *self)
{
  return nf_cursor_unsigned (self, 1);
}

static inline guint16
nf_cursor_u16 (NfCursor *self)
{
  return nf_cursor_unsigned (self, 2);
}

static inline guint32
nf_cursor_u32 (NfCursor *self)
{
  return nf_cursor_unsigned (self, 4);
}

/* A cursor over the text that comes after its 16-bit length. */
static inline NfCursor
nf_cursor_string (NfCursor *self)
{
  return nf_cursor_take (self, nf_cursor_u16 (self));
}
