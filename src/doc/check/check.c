#include "config.h"

#include "doc/check/check.h"

#include <glib/gi18n.h>

GArray *
nf_check_slice (const NfImage *image, const NfSlice *slice)
{
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (NfFinding));
  const NfInsets p = slice->padding;

  if (slice->has_padding &&
      (p.left + p.right >= slice->rect.w || p.top + p.bottom >= slice->rect.h))
    {
      NfFinding finding = { NF_FINDING_NO_ROOM,
                            _("The padding leaves no room for content."),
                               _("Reset Padding"),
                                  *slice,
                                  1,
                                  { slice->rect } };

      finding.fixed.has_padding = false;
      g_array_append_val (findings, finding);
    }
  return findings;
}
