// input a: whole -128 127
// input b: whole -128 127
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x33xi8>, %arg1: tensor<33x5xi8>) -> (tensor<3x5xi32> {jax.result_info = "result"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x33xi8>, tensor<33x5xi8>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
}
