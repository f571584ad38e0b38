# yaml-language-server: $schema=../../schema/disease.json
name: Idiopathic orbital inflammation
synonyms: [orbital pseudotumor, orbital myositis, idiopathic orbital inflammatory syndrome, nonspecific orbital inflammation]
mondo: MONDO:0004769
icd10cm: [H05.11, H05.12]
expected: 0.000005
ages: {"<15": 0.3, 15-44: 1.1, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 14, to: 74}
urgency: urgent
course: acute
findings:
  abduction-deficit: 0.18
  antibiotic-failure: 0.3
  blurred-vision: 0.22
  chemosis: 0.35
  chronic-inflammatory-infiltrate: 0.5
  course-days: 0.4
  course-hours: 0.06
  course-months: 0.15
  course-weeks: 0.4
  diplopia: 0.42
  enlarged-extraocular-muscles: 0.45
  episodic-course: 0.18
  eye-movement-pain: 0.55
  eye-pain: 0.78
  eyelid-pain: 0.3
  eyelid-redness: 0.45
  headache: 0.55
  high-crp: 0.22
  high-esr: 0.25
  lacrimal-gland-enlargement: 0.35
  lacrimation: 0.2
  ophthalmoplegia: 0.45
  orbital-fat-stranding: 0.48
  orbital-mass: 0.45
  periorbital-headache: 0.5
  photophobia: 0.14
  ptosis: 0.28
  rapid-steroid-response: 0.5
  reduced-visual-acuity: 0.18
  retro-orbital-pain: 0.45
  scleritis: 0.08
  severe-eye-pain: 0.25
  steroid-responsive: 0.78
  sudden-onset: 0.35
  tender-globe: 0.25
  unilateral-disc-swelling: 0.05
  unilateral-eyelid-swelling: 0.75
  unilateral-proptosis: 0.55
  unilateral-red-eye: 0.48
