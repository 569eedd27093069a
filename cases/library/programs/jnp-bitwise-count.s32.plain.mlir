// input x: ordinary
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<19xi32>) -> (tensor<19xui8> {jax.result_info = "result[0]"}, tensor<19xi32> {jax.result_info = "result[1]"}, tensor<19xi32> {jax.result_info = "result[2]"}) {
    %0 = call @bitwise_count(%arg0) : (tensor<19xi32>) -> tensor<19xui8>
    %1 = stablehlo.negate %arg0 : tensor<19xi32>
    %2 = stablehlo.and %arg0, %1 : tensor<19xi32>
    %3 = stablehlo.not %arg0 : tensor<19xi32>
    return %0, %2, %3 : tensor<19xui8>, tensor<19xi32>, tensor<19xi32>
  }
  func.func private @bitwise_count(%arg0: tensor<19xi32>) -> tensor<19xui8> {
    %0 = stablehlo.abs %arg0 : tensor<19xi32>
    %1 = stablehlo.popcnt %0 : tensor<19xi32>
    %2 = stablehlo.convert %1 : (tensor<19xi32>) -> tensor<19xui8>
    return %2 : tensor<19xui8>
  }
}
