# yaml-language-server: $schema=../../schema/disease.json
name: Bell palsy
synonyms: [Bell's palsy, idiopathic facial nerve palsy, idiopathic facial paralysis]
mondo: MONDO:0005665
icd10cm: [G51.0]
icd9cm: ["351.0"]
urgency: urgent
course: acute
risks:
  known-diabetes: 1.6
  known-hypertension: 1.2
  obesity: 1.2
  postpartum: 3
  pregnancy: 2.5
  recent-respiratory-infection: 3
findings:
  altered-taste: 0.5
  anxiety: 0.025
  blurred-vision: 0.025
  course-days: 0.5
  course-hours: 0.8
  course-weeks: 0.025
  cranial-nerve-palsy: 0.5
  drooling: 0.5
  dry-eyes: 0.2
  dry-mouth: 0.025
  dysarthria: 0.2
  dysphagia: 0.025
  ear-pain: 0.5
  eye-pain: 0.025
  facial-pain: 0.025
  facial-spasm: 0.025
  facial-weakness: 0.985
  focal-deficit: 0.025
  headache: 0.025
  hyperacusis: 0.2
  jaw-pain: 0.025
  keratitis: 0.025
  lacrimation: 0.2
  paresthesia: 0.2
  peripheral-facial-palsy: 0.985
  ptosis: 0.025
  red-eye: 0.025
  sensory-loss: 0.025
  sudden-onset: 0.5
