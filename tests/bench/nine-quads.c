#include "bench/nine-quads.h"

void
nine_quads (const NfSlice *slice, NfRect target, float scale, NfMesh *mesh)
{
  const NfRect rect = slice->rect;
  const NfInsets border = slice->border;
  const float across = 1.0f / mesh->texture.w, down = 1.0f / mesh->texture.h;
  const float x[] = { target.x, target.x + border.left * scale,
                      target.x + target.w - border.right * scale, target.x + target.w };
  const float y[] = { target.y, target.y + border.top * scale,
                      target.y + target.h - border.bottom * scale, target.y + target.h };
  const float u[] = { rect.x * across, (rect.x + border.left) * across,
                      (rect.x + rect.w - border.right) * across, (rect.x + rect.w) * across };
  const float v[] = { rect.y * down, (rect.y + border.top) * down,
                      (rect.y + rect.h - border.bottom) * down, (rect.y + rect.h) * down };
  NfVertex *vertices = mesh->vertices + 4 * mesh->count;
  uint32_t *indices = mesh->indices + 6 * mesh->count, first = 4 * mesh->count;

  for (int j = 0; j < 3; j++)
    for (int i = 0; i < 3; i++, vertices += 4, indices += 6, first += 4)
      {
        vertices[0] = (NfVertex){ x[i], y[j], u[i], v[j] };
        vertices[1] = (NfVertex){ x[i + 1], y[j], u[i + 1], v[j] };
        vertices[2] = (NfVertex){ x[i + 1], y[j + 1], u[i + 1], v[j + 1] };
        vertices[3] = (NfVertex){ x[i], y[j + 1], u[i], v[j + 1] };
        indices[0] = indices[3] = first;
        indices[1] = first + 3;
        indices[2] = indices[4] = first + 2;
        indices[5] = first + 1;
      }
  mesh->count += 9;
}
