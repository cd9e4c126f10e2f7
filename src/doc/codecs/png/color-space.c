#include "doc/codecs/png/color-space.h"

#include <zlib.h>

#include "doc/codecs/png/png-codec.h"

/* A profile's description comes early in it. */
#define PROFILE_START 4096

#define MODEL_AT 16
#define SRGB_GAMMA 45455
#define GAMMA_TOLERANCE 1000

static gboolean
is_srgb_profile (const guint8 *body, gsize length)
{
  static const char wide_name[] = "s\0R\0G\0B";
  const gsize skipped = strnlen ((const char *) body, length) + 2; /* name, and compression */
  guint8 start[PROFILE_START] = { 0 };

  if (skipped < length)
    uncompress (start, &(uLongf){ sizeof start }, body + skipped, length - skipped);
  for (gsize i = 0; i + sizeof wide_name < sizeof start; i++)
    if (memcmp (start + i, "sRGB", 4) == 0 ||
        memcmp (start + i, wide_name, sizeof wide_name - 1) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_srgb_gamma (const guint8 *body, gsize length)
{
  return length != 4 || (body[0] == 0 && ABS ((body[1] << 16 | body[2] << 8 | body[3]) -
                                              SRGB_GAMMA) < GAMMA_TOLERANCE);
}

/* The code points of BT.709's primaries and sRGB's transfer function. */
static gboolean
is_srgb_code (const guint8 *body, gsize length)
{
  return length != 4 || (body[0] == 1 && body[1] == 13);
}

static void
append_number (GByteArray *bytes, guint32 number)
{
  g_byte_array_append (bytes, (const guint8 *) &(guint32){ GUINT32_TO_BE (number) }, sizeof number);
}

static void
add_chunk (NfColorSpace *self, const char *type, const guint8 *body, gsize length)
{
  GByteArray *bytes =
    self->chunks != NULL ? g_bytes_unref_to_array (self->chunks) : g_byte_array_new ();

  append_number (bytes, length);
  g_byte_array_append (bytes, (const guint8 *) type, 4);
  g_byte_array_append (bytes, body, length);
  append_number (bytes, crc32_z (0, bytes->data + bytes->len - length - 4, length + 4));
  self->chunks = g_byte_array_free_to_bytes (bytes);
}

void
nf_color_space_read (NfColorSpace *self, GBytes *png, gboolean is_grey)
{
  static const struct
  {
    const char *type;
    gboolean (*is_srgb) (const guint8 *body, gsize length);
  } kinds[] = {
    { "iCCP", is_srgb_profile },
    { "cICP", is_srgb_code },
    { "gAMA", is_srgb_gamma },
    { "sRGB" },
    { "cHRM" },
    { "mDCV" },
    { "cLLI" },
  };

  /* A grey profile would be invalid in the RGBA files that we write. */
  for (gsize i = is_grey ? 1 : 0; i < G_N_ELEMENTS (kinds); i++)
    {
      gsize length;
      const guint8 *body = nf_png_find_chunk (png, kinds[i].type, &length);

      if (body == NULL)
        continue;
      add_chunk (self, kinds[i].type, body, length);
      self->is_custom |= kinds[i].is_srgb != NULL && !kinds[i].is_srgb (body, length);
    }
}

void
nf_color_space_set_profile (NfColorSpace *self, const guint8 *profile, gsize length)
{
  static const char head[] = "ICC profile\0"; /* the second NUL chooses zlib */
  uLongf size = compressBound (length);
  g_autofree guint8 *body = g_malloc (sizeof head + size);

  memcpy (body, head, sizeof head);
  if (length < MODEL_AT + 4 || memcmp (profile + MODEL_AT, "RGB ", 4) != 0 ||
      compress (body + sizeof head, &size, profile, length) != Z_OK)
    return;
  add_chunk (self, "iCCP", body, sizeof head + size);
  self->is_custom = !is_srgb_profile (body, sizeof head + size);
}
