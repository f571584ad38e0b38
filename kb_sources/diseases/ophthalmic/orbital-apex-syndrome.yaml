# yaml-language-server: $schema=../../schema/disease.json
name: Orbital apex syndrome
synonyms: [Jacod syndrome, syndrome of the orbital apex, orbital apex disorder]
icd10cm: [H05.89]
expected: 0.000001
ages: {"<15": 0.1, 15-44: 0.5, 45-64: 1.3, 65+: 2.1}
usual_ages: {from: 24, to: 84}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: acute
risks:
  chronic-sinusitis: 3
  facial-trauma: 5
  known-cancer: 2
  known-diabetes: 4
  known-immunocompromise: 4
findings:
  afferent-pupillary-defect: 0.68
  aspergillus: 0.17
  cavernous-sinus-lesion: 0.27
  chemosis: 0.3
  course-days: 0.5
  course-hours: 0.1
  course-months: 0.07
  course-weeks: 0.33
  dermatomal-rash: 0.18
  dilated-pupil: 0.45
  diplopia: 0.38
  enlarged-extraocular-muscles: 0.22
  eye-pain: 0.5
  facial-numbness: 0.38
  fever: 0.15
  headache: 0.58
  high-crp: 0.38
  hyperglycemia: 0.27
  monocular-vision-loss: 0.82
  multiple-cranial-neuropathies: 0.58
  ophthalmoplegia: 0.95
  optic-nerve-enhancement: 0.25
  orbital-apex-lesion: 0.78
  profound-vision-loss: 0.48
  ptosis: 0.85
  reduced-corneal-sensation: 0.3
  reduced-visual-acuity: 0.9
  retro-orbital-pain: 0.52
  sinus-opacification: 0.45
  unilateral-eyelid-swelling: 0.38
  unilateral-proptosis: 0.55
