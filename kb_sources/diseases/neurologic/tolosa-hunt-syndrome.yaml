# yaml-language-server: $schema=../../schema/disease.json
name: Tolosa-Hunt syndrome
synonyms:
  - painful ophthalmoplegia
  - idiopathic cavernous sinus inflammation
  - Tolosa Hunt
mondo: MONDO:0018983
icd10cm: [H49.88]
expected: 0.000002
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.5, 65+: 1}
usual_ages: {from: 19, to: 72}
urgency: urgent
course: relapsing
findings:
  abduction-deficit: 0.48
  afferent-pupillary-defect: 0.08
  blurred-vision: 0.18
  cavernous-sinus-lesion: 0.82
  course-days: 0.52
  course-hours: 0.06
  course-months: 0.06
  course-weeks: 0.36
  csf-high-protein: 0.2
  dilated-pupil: 0.18
  diplopia: 0.85
  eye-misalignment: 0.4
  eye-movement-pain: 0.3
  eye-pain: 0.7
  facial-numbness: 0.28
  facial-pain: 0.28
  frontal-headache: 0.35
  granulomatous-inflammation: 0.12
  high-crp: 0.2
  high-esr: 0.25
  horner-syndrome: 0.07
  multiple-cranial-neuropathies: 0.45
  nausea: 0.18
  ophthalmoplegia: 0.9
  orbital-apex-lesion: 0.3
  orbital-mass: 0.1
  pachymeningeal-enhancement: 0.2
  periorbital-headache: 0.92
  photophobia: 0.14
  proptosis: 0.12
  ptosis: 0.68
  rapid-steroid-response: 0.55
  reduced-corneal-sensation: 0.17
  reduced-visual-acuity: 0.14
  relapsing-deficits: 0.18
  retro-orbital-pain: 0.65
  severe-headache: 0.35
  severe-pain: 0.35
  sluggish-pupils: 0.15
  steroid-responsive: 0.8
  temporal-headache: 0.22
  third-nerve-signs: 0.7
  unilateral-eyelid-swelling: 0.1
  unilateral-headache: 0.62
  upgaze-palsy: 0.28
  vomiting: 0.1
