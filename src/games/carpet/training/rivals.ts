import { enemyNamed, type CarpetView, type FigureView } from '../rules/index.ts';

/** The figures that the viewer fights, on the floor or not. */
export function enemiesIn({ seats, turn }: CarpetView): FigureView[] {
  const team = seats[turn]?.team;
  const isRival = (other: number): boolean =>
    other !== turn && (team === undefined || seats[other]?.team !== team);
  return seats.flatMap(({ figures }, other) => (isRival(other) ? figures : []));
}

/** For an enemy as an attack names it. */
export function isProne(view: CarpetView, enemy: string): boolean {
  const { seat, id } = enemyNamed(view.turn, enemy);
  return view.seats[seat]?.figures.find((figure) => figure.id === id)?.prone ?? false;
}
