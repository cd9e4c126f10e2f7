#include "doc/base/rect.h"

gboolean
nf_insets_equal (NfInsets a, NfInsets b)
{
  return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

gboolean
nf_rect_equal (NfRect a, NfRect b)
{
  return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

gboolean
nf_rect_contains (NfRect rect, int x, int y)
{
  return x >= rect.x && y >= rect.y && x - rect.x < rect.w && y - rect.y < rect.h;
}

NfRect
nf_rect_intersect (NfRect a, NfRect b)
{
  const int x = MAX (a.x, b.x);
  const int y = MAX (a.y, b.y);
  const gint64 w = MIN ((gint64) a.x + a.w, (gint64) b.x + b.w) - x;
  const gint64 h = MIN ((gint64) a.y + a.h, (gint64) b.y + b.h) - y;

  return w > 0 && h > 0 ? (NfRect){ x, y, (int) w, (int) h } : (NfRect){ x, y, 0, 0 };
}

NfRect
nf_rect_inset (NfRect rect, int margin)
{
  return (NfRect){ rect.x + margin, rect.y + margin, MAX (rect.w - 2 * margin, 0),
                   MAX (rect.h - 2 * margin, 0) };
}

void
nf_rect_frame (NfRect outer, NfRect inner, NfRect sides[4])
{
  const NfRect common = nf_rect_intersect (outer, inner);
  const NfRect hole = common.w > 0 ? common : (NfRect){ outer.x, outer.y, 0, 0 };
  const int right = hole.x + hole.w;
  const int bottom = hole.y + hole.h;

  sides[0] = (NfRect){ outer.x, outer.y, outer.w, hole.y - outer.y };
  sides[1] = (NfRect){ outer.x, bottom, outer.w, outer.y + outer.h - bottom };
  sides[2] = (NfRect){ outer.x, hole.y, hole.x - outer.x, hole.h };
  sides[3] = (NfRect){ right, hole.y, outer.x + outer.w - right, hole.h };
}
