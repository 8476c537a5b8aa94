# Two inventions for Triad, the first as a person types one.
- name: Big Brother
  game: triad
  holder: toy
  when: placed
  may: true
  do:
    - { word: gain-rank, target: { word: chosen, of: yours }, amount: 2, for: ever }
  limit: { times: 1, per: game }
- format: 1
  game: triad
  id: corner-shop
  name: Zoë’s Corner
  flavour: 'Open all hours: even Sundays.'
  holder: table
  clauses:
    - when: always
      if:
        - word: in-corner
          target: it
      do:
        - word: more-rank
          target: it
          amount: 1
