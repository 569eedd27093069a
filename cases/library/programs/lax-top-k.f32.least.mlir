// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x9xf32>) -> (tensor<2x3x3xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.negate %arg0 : tensor<2x3x9xf32>
    %values, %indices = chlo.top_k(%0, k = 3) : tensor<2x3x9xf32> -> (tensor<2x3x3xf32>, tensor<2x3x3xi32>)
    %1 = stablehlo.negate %values : tensor<2x3x3xf32>
    return %1 : tensor<2x3x3xf32>
  }
}
