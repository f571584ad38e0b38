# yaml-language-server: $schema=../../schema/disease.json
name: Hypertrophic pachymeningitis
synonyms: [idiopathic hypertrophic pachymeningitis, hypertrophic cranial pachymeningitis, hypertrophic spinal pachymeningitis]
icd10cm: [G03.8]
expected: 0.000001
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.7, 65+: 1.8}
usual_ages: {from: 30, to: 78}
urgency: urgent
course: chronic
findings:
  ataxia: 0.18
  blurred-vision: 0.25
  chronic-inflammatory-infiltrate: 0.65
  cord-compression-on-imaging: 0.1
  course-days: 0.06
  course-months: 0.65
  course-weeks: 0.29
  cranial-nerve-palsy: 0.65
  csf-high-protein: 0.65
  csf-pleocytosis: 0.45
  daily-headache: 0.45
  diplopia: 0.3
  dural-based-mass: 0.3
  dysphagia: 0.18
  facial-numbness: 0.18
  facial-weakness: 0.15
  fever: 0.18
  granulomatous-inflammation: 0.25
  headache: 0.85
  hearing-loss: 0.3
  high-crp: 0.65
  high-esr: 0.65
  hoarseness: 0.1
  igg4-plasma-cells: 0.18
  multiple-cranial-neuropathies: 0.45
  nausea: 0.15
  ophthalmoplegia: 0.25
  p-anca: 0.3
  pachymeningeal-enhancement: 0.95
  papilledema: 0.12
  seizure: 0.1
  steroid-responsive: 0.85
  tinnitus: 0.12
  vision-loss: 0.3
