# yaml-language-server: $schema=../../schema/disease.json
name: Bell palsy
synonyms: [Bell's palsy, Bells palsy, idiopathic facial nerve palsy, idiopathic facial paralysis]
mondo: MONDO:0005665
icd10cm: [G51.0]
icd9cm: ["351.0"]
expected: 0.0006
ages: {"<15": 0.25, 15-44: 1.1, 45-64: 1.2, 65+: 1.2}
usual_ages: {from: 13, to: 77}
urgency: urgent
course: acute
risks:
  known-diabetes: 1.6
  known-hypertension: 1.2
  obesity: 1.2
  postpartum: 3
  pregnancy: 2.5
  prior-cold-sores: 1.4
  recent-respiratory-infection: 3
  recent-viral-illness: 2.5
findings:
  altered-taste: 0.33
  anxiety: 0.15
  blurred-vision: 0.08
  course-days: 0.32
  course-hours: 0.64
  course-weeks: 0.04
  cranial-nerve-palsy: 0.42
  drooling: 0.42
  dry-eyes: 0.28
  dry-mouth: 0.08
  dysarthria: 0.17
  dysphagia: 0.03
  ear-pain: 0.42
  eye-foreign-body-sensation: 0.1
  eye-irritation: 0.25
  eye-pain: 0.03
  facial-numbness: 0.22
  facial-pain: 0.12
  facial-spasm: 0.03
  facial-swelling: 0.06
  facial-weakness: 0.95
  focal-deficit: 0.03
  headache: {rate: 0.158, source: NHAMCS 2016-2021 without 2019, n: 50}  # written as 0.03
  hyperacusis: 0.17
  incomplete-eye-closure: 0.72
  jaw-pain: 0.1
  keratitis: 0.03
  lacrimation: 0.3
  mastoid-tenderness: 0.25
  neck-pain: 0.05
  painful-chewing: 0.05
  paresthesia: {rate: 0.343, source: NHAMCS 2016-2021 without 2019, n: 50}  # written as 0.22
  peripheral-facial-palsy: 0.95
  phonophobia: 0.08
  ptosis: 0.1
  rapid-progression: 0.25
  red-eye: 0.03
  sensory-loss: 0.03
  sudden-onset: 0.62
  severe-hypertension: {rate: 0.135, source: NHAMCS 2016-2021 without 2019, n: 40}  # added by counting
