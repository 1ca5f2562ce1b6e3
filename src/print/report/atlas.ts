import { draw, type Drawing } from '../../contract/drawing.ts';
import type { ScenePiece, SceneTable } from '../../contract/scene.ts';
import { paintFigures } from '../../paint/scene.ts';
import { paintTable } from '../../paint/terrain/table.ts';

/** Keeps each painted table and piece once, however many maps show it. */
export class Atlas {
  private readonly ids = new Map<unknown, string>();
  private readonly paintings: Drawing[] = [];

  table(table: SceneTable): Drawing {
    return this.shared(table, (id) => paintTable(table, `${id}-table`));
  }

  /** About its own centre, facing up. Whether it has acted means nothing once the turn is over. */
  piece(piece: ScenePiece, colour: string): Drawing {
    const { id, figures, posture, body } = piece;
    const turned = 'single' in figures && body.facing > 180;
    const key = JSON.stringify([id, figures, posture, body.width, body.depth, turned, colour]);
    return this.shared(key, () => paintFigures({ ...piece, status: 'ready' }, colour));
  }

  /** To put in the page once, after every map has been painted. */
  definitions(): Drawing {
    const unseen = { class: 'atlas', width: 0, height: 0, 'aria-hidden': 'true', style: 'position:absolute' };
    return draw('svg', unseen, draw('defs', {}, ...this.paintings));
  }

  private shared(key: unknown, paint: (id: string) => Drawing): Drawing {
    let id = this.ids.get(key);
    if (id === undefined) {
      this.ids.set(key, (id = `report-${this.ids.size}`));
      this.paintings.push(draw('g', { id }, paint(id)));
    }
    return draw('use', { href: `#${id}` });
  }
}
