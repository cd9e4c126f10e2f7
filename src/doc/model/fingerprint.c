#include "doc/model/fingerprint.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"

guint32
nf_fingerprint_place (const NfImageSource *source, NfRect rect)
{
  const int numbers[] = { source->frame, rect.x, rect.y, rect.w, rect.h };
  guint32 sum = 0;

  /* Not g_str_hash, which differs with the sign of a processor's char. */
  for (const guchar *c = (const guchar *) source->name; c != NULL && *c != '\0'; c++)
    sum = sum * 31 + *c;
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    sum = (sum ^ sum >> 15) * 0x9e3779b1U + numbers[i];
  return sum;
}

char *
nf_fingerprint_print (const NfFingerprint *self)
{
  return g_strdup_printf ("%" G_GINT64_MODIFIER "x-%x-%x-%x-%x-%x-%x", self->hash, self->anchor,
                          self->anchor_x, self->anchor_y, self->rank, self->copies, self->place);
}

gboolean
nf_fingerprint_parse (const char *text, NfFingerprint *self, GError **error)
{
  static const guint64 limits[] = { G_MAXUINT64, G_MAXUINT32, NF_MAX_SIDE, NF_MAX_SIDE,
                                    G_MAXINT,    G_MAXINT,    G_MAXUINT32 };
  guint64 numbers[G_N_ELEMENTS (limits)];

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      char *end;

      numbers[i] = g_ascii_strtoull (text, &end, 16);
      if (end == text || numbers[i] > limits[i] ||
          *end != (i + 1 < G_N_ELEMENTS (limits) ? '-' : '\0'))
        return nf_fail (error, NF_ERROR_INVALID, _ ("“fingerprint” is damaged; remove that key"));
      text = end + 1;
    }
  *self =
    (NfFingerprint){ numbers[0],       (guint32) numbers[1], (int) numbers[2],    (int) numbers[3],
                     (int) numbers[4], (int) numbers[5],     (guint32) numbers[6] };
  return TRUE;
}

gboolean
nf_fingerprint_equal (const NfFingerprint *a, const NfFingerprint *b)
{
  return a->hash == b->hash && a->place == b->place && a->rank == b->rank &&
         a->copies == b->copies && a->whereabouts == b->whereabouts &&
         (a->whereabouts != NF_PIXELS_MOVED || (a->x == b->x && a->y == b->y));
}
