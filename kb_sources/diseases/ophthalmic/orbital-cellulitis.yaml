# yaml-language-server: $schema=../../schema/disease.json
name: Orbital cellulitis
synonyms:
  - postseptal cellulitis
  - orbital abscess
  - subperiosteal orbital abscess
  - orbital infection
mondo: MONDO:0006881
icd10cm: [H05.01]
expected: 0.00008
ages: {"<15": 3, 15-44: 0.7, 45-64: 0.6, 65+: 0.6}
usual_ages: {from: 1.5, to: 64}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
broader: cellulitis
causes:
  bacterial-meningitis: 0.01
  brain-abscess: 0.015
  cavernous-sinus-thrombosis: 0.01
risks:
  chronic-sinusitis: 6
  eye-trauma: 6
  facial-trauma: 4
  known-diabetes: 1.6
  known-immunocompromise: 2.5
  recent-dental-procedure: 3
  recent-eye-surgery: 3
  recent-respiratory-infection: 5
findings:
  abscess-on-imaging: 0.3
  afferent-pupillary-defect: 0.12
  anorexia: 0.24
  antibiotic-failure: 0.22
  blurred-vision: 0.38
  chemosis: 0.55
  chills: 0.2
  course-days: 0.6
  course-hours: 0.36
  course-weeks: 0.04
  dental-pain: 0.05
  diplopia: 0.35
  enlarged-extraocular-muscles: 0.2
  eye-movement-pain: 0.68
  eye-pain: 0.78
  eyelid-pain: 0.6
  eyelid-redness: 0.88
  facial-pain: 0.3
  facial-swelling: 0.32
  fatigue: 0.31
  fever: 0.68
  headache: 0.45
  high-crp: 0.85
  high-esr: 0.7
  high-eye-pressure: 0.22
  high-fever: 0.28
  ill-appearance: 0.3
  lacrimation: 0.25
  lethargy: 0.12
  leukocytosis: 0.7
  malaise: 0.42
  monocular-vision-loss: 0.22
  myalgia: 0.11
  nasal-congestion: 0.45
  neutrophilia: 0.62
  ophthalmoplegia: 0.68
  orbital-fat-stranding: 0.93
  orbital-mass: 0.15
  photophobia: 0.15
  pneumococcus: 0.08
  positive-blood-culture: 0.07
  proptosis: 0.68
  ptosis: 0.38
  purulent-eye-discharge: 0.2
  purulent-nasal-discharge: 0.35
  rapid-progression: 0.35
  reduced-visual-acuity: 0.35
  retro-orbital-pain: 0.3
  rhinorrhea: 0.4
  severe-eye-pain: 0.3
  sinus-opacification: 0.8
  sinus-pain: 0.3
  skin-erythema: 0.55
  skin-tenderness: 0.45
  skin-warmth: 0.42
  staphylococcus-aureus: 0.25
  streptococcus-anginosus: 0.18
  sweating: 0.12
  tachycardia: 0.35
  unilateral-disc-swelling: 0.07
  unilateral-eyelid-swelling: 0.93
  unilateral-proptosis: 0.62
  unilateral-red-eye: 0.62
  vomiting: 0.12
