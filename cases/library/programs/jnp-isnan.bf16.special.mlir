// input x: special
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<131xbf16>) -> (tensor<131xi1> {jax.result_info = "result[0]"}, tensor<131xi1> {jax.result_info = "result[1]"}, tensor<131xi1> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<131xbf16>, tensor<131xbf16>) -> tensor<131xi1>
    %1 = call @isinf(%arg0) : (tensor<131xbf16>) -> tensor<131xi1>
    %2 = stablehlo.is_finite %arg0 : (tensor<131xbf16>) -> tensor<131xi1>
    return %0, %1, %2 : tensor<131xi1>, tensor<131xi1>, tensor<131xi1>
  }
  func.func private @isinf(%arg0: tensor<131xbf16>) -> tensor<131xi1> {
    %0 = stablehlo.abs %arg0 : tensor<131xbf16>
    %cst = stablehlo.constant dense<0x7F80> : tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<131xbf16>
    %2 = stablehlo.compare EQ, %0, %1, FLOAT : (tensor<131xbf16>, tensor<131xbf16>) -> tensor<131xi1>
    return %2 : tensor<131xi1>
  }
}
