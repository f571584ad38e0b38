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
  antibiotic-failure: 0.3
  blurred-vision: 0.22
  chemosis: 0.35
  chronic-inflammatory-infiltrate: 0.5
  course-days: 0.45
  course-months: 0.15
  course-weeks: 0.4
  diplopia: 0.42
  enlarged-extraocular-muscles: 0.45
  eye-movement-pain: 0.55
  eye-pain: 0.78
  headache: 0.25
  high-esr: 0.25
  lacrimal-gland-enlargement: 0.35
  ophthalmoplegia: 0.45
  orbital-fat-stranding: 0.48
  orbital-mass: 0.45
  ptosis: 0.28
  steroid-responsive: 0.78
  unilateral-eyelid-swelling: 0.75
  unilateral-proptosis: 0.55
  unilateral-red-eye: 0.48
