# yaml-language-server: $schema=../../schema/disease.json
name: Optic neuritis
synonyms:
  - retrobulbar neuritis
  - demyelinating optic neuritis
  - papillitis
  - optic nerve inflammation
mondo: MONDO:0005885
icd10cm: [H46]
expected: 0.000055
ages: {"<15": 0.25, 15-44: 2, 45-64: 0.7, 65+: 0.12}
usual_ages: {from: 17, to: 52}
sexes: {male: 1, female: 3}
urgency: urgent
course: acute
risks:
  known-autoimmune-disease: 2
  known-multiple-sclerosis: 40
  northern-european-ancestry: 1.4
  recent-viral-illness: 2
  tnf-inhibitor-use: 3
findings:
  afferent-pupillary-defect: 0.85
  altitudinal-field-defect: 0.1
  aquaporin-4-antibody: 0.04
  bilateral-vision-loss: 0.1
  central-vision-loss: 0.55
  course-days: 0.72
  course-hours: 0.17
  course-months: 0.01
  course-weeks: 0.1
  csf-high-protein: 0.15
  csf-pleocytosis: 0.25
  delayed-evoked-potentials: 0.88
  demyelinating-plaques: 0.48
  eye-movement-pain: 0.8
  eye-pain: 0.85
  fatigue: 0.12
  headache: 0.28
  mog-antibody: 0.07
  monocular-vision-loss: 0.8
  nerve-fiber-layer-thinning: 0.2
  oligoclonal-bands: 0.45
  optic-disc-pallor: 0.1
  optic-nerve-enhancement: 0.9
  optic-neuritis: 0.9
  paresthesia: 0.1
  periorbital-headache: 0.38
  photopsia: 0.24
  profound-vision-loss: 0.3
  rapid-progression: 0.25
  reduced-visual-acuity: 0.85
  relapsing-deficits: 0.15
  retro-orbital-pain: 0.45
  sluggish-pupils: 0.25
  spinal-cord-lesion: 0.15
  steroid-responsive: 0.52
  sudden-vision-loss: 0.38
  tender-globe: 0.15
  uhthoff-phenomenon: 0.16
  unilateral-blurred-vision: 0.72
  unilateral-disc-swelling: 0.33
  vision-loss: 0.9
  visual-field-defect: 0.68
