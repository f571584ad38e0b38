# yaml-language-server: $schema=../../schema/disease.json
name: Dacryocystitis
synonyms:
  - lacrimal sac infection
  - tear duct infection
  - acute dacryocystitis
  - chronic dacryocystitis
  - lacrimal sac abscess
mondo: MONDO:0004926
icd10cm: [H04.30, H04.32, H04.41]
expected: 0.00003
ages: {"<15": 1, 15-44: 0.4, 45-64: 1.2, 65+: 2}
usual_ages: {from: 15, to: 86}
sexes: {male: 1, female: 2.4}
urgency: urgent
course: acute
causes:
  orbital-cellulitis: 0.02
  preseptal-cellulitis: 0.2
risks:
  chronic-sinusitis: 2.5
  facial-trauma: 3
  newborn: 4
  recent-respiratory-infection: 1.6
findings:
  abscess-on-imaging: 0.15
  blurred-vision: 0.1
  course-days: 0.56
  course-hours: 0.22
  course-months: 0.12
  course-weeks: 0.1
  draining-sinus: 0.04
  episodic-course: 0.2
  eye-discharge: 0.65
  eye-pain: 0.4
  eyelid-pain: 0.58
  eyelid-redness: 0.52
  eyelids-stuck-together: 0.25
  facial-pain: 0.25
  facial-swelling: 0.18
  fever: 0.22
  fluctuant-swelling: 0.25
  haemophilus-or-moraxella: 0.1
  high-crp: 0.45
  lacrimal-sac-swelling: 0.93
  lacrimation: 0.8
  leukocytosis: 0.28
  local-tenderness: 0.62
  malaise: 0.12
  painful-mass: 0.45
  painful-skin-lump: 0.35
  pneumococcus: 0.12
  positive-wound-culture: 0.65
  preseptal-swelling-on-imaging: 0.42
  pseudomonas: 0.08
  punctal-reflux: 0.65
  purulent-eye-discharge: 0.55
  skin-erythema: 0.62
  skin-tenderness: 0.5
  skin-warmth: 0.32
  staphylococcus-aureus: 0.32
  tender-eyelid-lump: 0.25
  unilateral-eyelid-swelling: 0.52
  unilateral-red-eye: 0.3
