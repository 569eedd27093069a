// input x: whole -3 3
// input n: whole 0 7
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<23xf32>, %arg1: tensor<23xi32>) -> (tensor<23xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg1 : (tensor<23xi32>) -> tensor<23xf32>
    %1 = stablehlo.convert %arg1 : (tensor<23xi32>) -> tensor<23xf32>
    %2 = stablehlo.power %arg0, %1 : tensor<23xf32>
    return %2 : tensor<23xf32>
  }
}
