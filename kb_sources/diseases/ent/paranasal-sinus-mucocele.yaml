# yaml-language-server: $schema=../../schema/disease.json
name: Paranasal sinus mucocele
synonyms: [frontal sinus mucocele, sphenoid sinus mucocele, frontoethmoidal mucocele, mucopyocele]
icd10cm: [J34.1]
expected: 0.000002
ages: {"<15": 0.2, 15-44: 0.9, 45-64: 1.4, 65+: 1.3}
usual_ages: {from: 15, to: 80}
urgency: routine
course: chronic
risks:
  chronic-sinusitis: 8
  facial-trauma: 4
  nasal-polyps: 5
findings:
  afferent-pupillary-defect: 0.1
  bone-destruction: 0.58
  ciliated-cyst-lining: 0.32
  circumscribed-mass: 0.45
  course-days: 0.12
  course-hours: 0.03
  course-months: 0.65
  course-weeks: 0.2
  cystic-mass: 0.62
  diplopia: 0.32
  expanded-sinus: 0.92
  facial-pain: 0.22
  facial-swelling: 0.35
  forehead-swelling: 0.23
  frontal-headache: 0.35
  headache: 0.55
  lacrimation: 0.12
  nasal-congestion: 0.28
  ophthalmoplegia: 0.25
  orbital-mass: 0.32
  painless-mass: 0.28
  ptosis: 0.2
  reduced-visual-acuity: 0.3
  retro-orbital-pain: 0.22
  rhinorrhea: 0.17
  sinus-opacification: 0.93
  slow-growing-mass: 0.4
  unilateral-eyelid-swelling: 0.35
  unilateral-proptosis: 0.48
